"""Rasa's message processor, without what it would do afresh at every start and for every message."""

import json
import tarfile
from functools import partial
from pathlib import Path
from typing import Any

from rasa.core.processor import MessageProcessor
from rasa.engine.storage.local_model_storage import (
    MODEL_ARCHIVE_COMPONENTS_DIR,
    MODEL_ARCHIVE_METADATA_FILE,
    LocalModelStorage,
)
from rasa.engine.storage.storage import ModelMetadata

from bot.runtime.graph import OrderedRunner
from engine import folders


class Processor(MessageProcessor):  # type: ignore[misc]
    @staticmethod
    def _load_model(model_path: Path) -> tuple[str, ModelMetadata, OrderedRunner]:
        folder = folders.written(model_path.name.removesuffix(".tar.gz"), partial(_unpack, model_path))
        metadata = ModelMetadata.from_dict(json.loads((folder / MODEL_ARCHIVE_METADATA_FILE).read_bytes()))
        storage = LocalModelStorage(folder / MODEL_ARCHIVE_COMPONENTS_DIR)
        return model_path.name, metadata, OrderedRunner(metadata, storage)

    def _check_for_unseen_features(self, parse_data: dict[str, Any]) -> None:
        """Rasa builds a second domain to compare with, only to warn of an intent that no rule would then match."""


def _unpack(model: Path, folder: Path) -> None:
    with tarfile.open(model) as archive:
        archive.extractall(folder, filter="data")
