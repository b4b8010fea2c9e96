export const PLANTS = [
  { path: '/plants/fern', name: 'Boston fern', stock: 24, photo: '/leaf.svg', care: 'Shade, and damp soil.' },
  { path: '/plants/fig', name: 'Fiddle-leaf fig', stock: 7, photo: '/leaf.svg', care: 'Bright light, no draughts.' },
  // Planted: a photo that does not exist. The base has this fault too, so it is known and not new.
  { path: '/plants/aloe', name: 'Aloe vera', stock: 41, photo: '/photos/aloe.jpg', care: 'Full sun, little water.' },
];

const layout = (title, content) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Potting Shed</title>
<link rel="icon" href="/leaf.svg">
<link rel="stylesheet" href="/style.css">
<script type="module" src="/app.js"></script>
<header>
  <strong>Potting Shed</strong>
  <nav>
    <a href="/">Sales</a> <a href="/plants">Plants</a> <a href="/delivery">Delivery</a> <a href="/settings">Settings</a>
  </nav>
</header>
<main><h1>${title}</h1>${content}<p role="status" id="status"></p></main>
</html>`;

const sales = `
<div role="tablist" aria-label="Period">
  <button role="tab" aria-selected="true" data-action="showSales" value="week">Week</button>
  <button role="tab" aria-selected="false" data-action="showSales" value="month">Month</button>
  <button role="tab" aria-selected="false" data-action="showSales" value="year">Year</button>
</div>
<section role="tabpanel" aria-label="Sales" id="sales">84 plants sold</section>`;

const plants = `
<form role="search" data-submit="searchPlants">
  <label>Plant name <input type="search" name="name" required></label> <button>Search</button>
</form>
<table>
  <tr><th>Plant</th><th>In stock</th></tr>
  ${PLANTS.map(({ path, name, stock }) => `<tr><td><a href="${path}">${name}</a></td><td>${stock}</td></tr>`).join('')}
</table>`;

const plant = ({ path, name, stock, photo, care }) => `
<img src="${photo}" alt="${name}" width="120" height="120">
<p>${stock} in stock</p>
<details><summary>Care notes</summary><p>${care}</p></details>
<button data-action="openDialog">Restock</button>
<button class="danger" data-action="deletePlant" value="${path}">Delete</button>
<dialog aria-label="Restock">
  <h2>Order from the grower</h2>
  <button data-action="closeDialog">Close</button>
</dialog>`;

const delivery = `
<p>Vans leave on Tuesdays and Fridays.</p>
<button data-action="openDialog">Estimate a delivery</button>
<dialog aria-label="Delivery estimate">
  <h2>Delivery estimate</h2>
  <button data-action="estimate" value="town">In town</button>
  <button data-action="estimate" value="isles">To the islands</button>
  <p><output></output></p>
  <button data-action="closeDialog">Close</button>
</dialog>`;

const settings = `
<form data-submit="saveSettings">
  <label>Shop name <input name="shop" value="Potting Shed" required></label>
  <label><input type="checkbox" name="frost"> Warn me of frost</label>
  <button>Save</button>
</form>`;

export const PAGES = new Map([
  ['/', layout('Sales', sales)],
  ['/plants', layout('Plants', plants)],
  ...PLANTS.map((each) => [each.path, layout(each.name, plant(each))]),
  ['/delivery', layout('Delivery', delivery)],
  ['/settings', layout('Settings', settings)],
]);

export const notFoundPage = layout('Page not found', '<p>Nothing grows here.</p>');
