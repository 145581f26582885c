# Paste this into "Create New App", "From a manifest". docs/messengers.md has the steps.
display_information:
  name: Ladle
  description: Tells you what to eat, alone or together.
features:
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: Ladle
oauth_config:
  scopes:
    bot:
      # To hear the chats that Ladle has been added to
      - channels:history
      - groups:history
      - im:history
      - mpim:history
      # To tell a private chat from a group, and to learn a group's name and who leaves it
      - channels:read
      - groups:read
      - im:read
      - mpim:read
      # Names, time zones and workspaces
      - users:read
      # Answers, and files in and out
      - chat:write
      - files:read
      - files:write
settings:
  socket_mode_enabled: true
  token_rotation_enabled: false
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events:
      - member_left_channel
      - message.channels
      - message.groups
      - message.im
      - message.mpim
