"""A message through the trained pipeline, with no action run."""

from actions.statements import Context, Reading


async def parse(assistant, text: str, context: Context) -> tuple[str, Reading]:
    from rasa.core.channels.channel import UserMessage

    message = UserMessage(text, metadata={"context": context})
    parsed = await assistant._agent._processor.parse_message(message)
    return parsed["intent"]["name"], Reading.model_validate_json(parsed["reading"])
