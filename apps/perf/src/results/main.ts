import { readFileSync, writeFileSync } from "node:fs";
import { RESULTS_PAGE, resultTables, withTables } from "./page";

writeFileSync(RESULTS_PAGE, withTables(readFileSync(RESULTS_PAGE, "utf8"), await resultTables()));
console.log(`Wrote the tables of ${RESULTS_PAGE}`);
