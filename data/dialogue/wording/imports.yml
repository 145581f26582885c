tally: Added {new}; {changed} updated, {known} there already, {skipped} skipped.
unread: "{title} ({id}): not understood, or not weighed: {line}"
withheld: >-
  A line that was not understood withholds {recipes} from anyone with an allergy, a medical limit or a conviction. Mend
  the lines and import the file again, or correct them in the chat.
unknown: no imported recipe has the id {ids}, so none was removed
removed: Removed {recipes}.
