tally: Added {new}; {changed:,} updated, {known:,} there already, {skipped:,} skipped.
nothing: there is nothing in it to import
unread: "Not understood, or not weighed, in {title} ({id}):"
withheld: >-
  A line that was not understood withholds {recipes} from anyone with an allergy, a medical limit or a conviction. To
  mend one for everyone, take it out with `ladle remove recipes ID`, and import it again with the line reworded.
unknown: no imported recipe has the id {ids}, so none was removed
no_table: "no imported table is called {names}, so none was removed. The tables: {known}"
removed: Removed {what}.
