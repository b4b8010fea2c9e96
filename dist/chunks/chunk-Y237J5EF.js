import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/field-values.ts
var BY_TYPE = {
  email: "comber@example.com",
  url: "https://example.com/",
  tel: "2025550143",
  password: "Comber-test-42",
  date: "2030-01-15",
  "datetime-local": "2030-01-15T10:30",
  month: "2030-01",
  week: "2030-W03",
  time: "10:30",
  color: "#336699",
  number: "1"
};
var BY_PURPOSE = [
  [/e-?mail/, BY_TYPE.email],
  [/\b(url|website|link)\b/, BY_TYPE.url],
  [/phone|mobile|\btel\b/, BY_TYPE.tel],
  [/zip|post(al)?.?code/, "10001"],
  [/\b(date|birthday|bday|dob)\b/, BY_TYPE.date],
  [/\b(amount|quantity|qty|count|age|price|number|numeric|decimal)\b/, "1"]
];
function valueForField(type, purpose) {
  return BY_TYPE[type] ?? BY_PURPOSE.find(([pattern]) => pattern.test(purpose.toLowerCase()))?.[1] ?? "comber";
}

export {
  valueForField
};
