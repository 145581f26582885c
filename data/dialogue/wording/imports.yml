tally: Added {new}; {changed:,} updated, {known:,} there already, {skipped:,} skipped.
nothing: there is nothing in it to import
unread: "Not understood, or not weighed, in {title} ({id}):"
withheld: >-
  A line that was not understood withholds {recipes} from anyone with an allergy, a medical limit or a conviction. To
  mend one for everyone, take it out with `ladle remove recipes ID`, and import it again with the line reworded.
unknown: no imported recipe has the id {ids}, so none was removed
no_table: "no imported table is called {names}, so none was removed. The tables: {known}"
removed: Removed {what}.
no_rows: "there is no row in it to import ({skipped:,} skipped)"
saving: Saved {done:,} of {of:,}…
ratings: "Read {ratings} and {cooked} cooked but not rated, of {users} ({new:,} new)."
unread_columns: "Columns that were not read: {headings}."
whom: say whom to recommend for, with either --all-users or --user NAME
no_user: >-
  no user is called {users}. A user is the exact name given in a file of ratings, to `ladle chat` or to the API
nobody: there are no users yet. They come from `ladle import ratings`, `ladle chat` and the API
none_fits: No recipe is both new to them and within what they may eat.
