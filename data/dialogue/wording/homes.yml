held: "{people}, {rooms} and {messages}"
backed_up: Backed up {held} in {folder}. It holds health facts and is not encrypted.
restored: Restored {held}.
moved: >-
  Moved {held} to PostgreSQL. The old database is now {file}. Delete that file once you are content, since
  people who delete their data will stay in it.
taken: "{folder} is already there. A backup goes into a new folder, so that it never replaces another."
no_data: "{folder} has no {file}, so there is nothing to copy."
no_url: Set {variable} to the PostgreSQL database to move to, such as postgresql://ladle@localhost/ladle.
