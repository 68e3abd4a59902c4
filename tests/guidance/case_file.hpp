#pragma once

#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "support/paths.hpp"

namespace pd::test {

// One line of a CSV file, by column name.
struct CaseRow {
  std::string line;
  std::map<std::string, std::string> cells;

  bool has(const std::string& column) const { return !cells.at(column).empty(); }
  double operator[](const std::string& column) const { return std::stod(cells.at(column)); }
};

inline std::vector<CaseRow> read_cases(const std::string& name) {
  std::ifstream file(source_dir() / "tests/guidance/cases" / name);
  std::string header;
  file >> header;
  std::vector<CaseRow> rows;
  for (std::string line; std::getline(file >> std::ws, line);) {
    if (line.back() == '\r') line.pop_back();
    CaseRow& row = rows.emplace_back(CaseRow{line, {}});
    std::istringstream columns(header);
    std::istringstream values(line);
    for (std::string column; std::getline(columns, column, ',');) {
      std::getline(values, row.cells[column], ',');
    }
  }
  return rows;
}

}  // namespace pd::test
