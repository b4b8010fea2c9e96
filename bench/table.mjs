/** Prints a Markdown table with aligned columns. */
export function printTable(headings, rows) {
  const cells = [headings, ...rows].map((row) => headings.map((_, column) => String(row[column] ?? '')));
  const widths = headings.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  for (const row of cells.toSpliced(1, 0, rule)) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
}
