// The demo's pull request, as edits to what the base serves.
const EDITS = [
  // Silent: the script binds `data-action`, so this button is left without a listener.
  ['data-action="openDialog">Restock', 'data-click="openDialog">Restock'],
  // Silent: the API renames a field that the page still reads.
  ['{"matches":', '{"count":'],
  // Throws: the script's table of zones still says "isles".
  ['value="isles"', 'value="islands"'],
  // Harmless.
  ['Tuesdays and Fridays', 'Tuesdays and Saturdays'],
  ['<button>Save</button>', '<button>Save settings</button>'],
];

export const applyPullRequest = (body) => EDITS.reduce((text, [before, after]) => text.replace(before, after), body);
