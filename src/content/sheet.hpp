// Lists and spreadsheets as rows of cells. Everything here throws BadInput with the file's name and the cause.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace railhead {

struct SheetRow {
  int line = 0;
  std::vector<std::string> cells;
  bool is_heading = false;  ///< The file's own structure says so.
  bool is_defined = false;  ///< A dash or a colon follows its first cell, as in a glossary.
};
/// Without its empty rows.
using Sheet = std::vector<SheetRow>;

struct BookSheet {
  std::optional<std::string> name;
  bool hidden = false;
  bool too_large = false;  ///< Its rows were not read, since they would pass the limits.
  Sheet rows;
};
using Book = std::vector<BookSheet>;

struct SheetLimits {
  std::size_t cells = 1'000'000;
  std::size_t unpacked_bytes = std::size_t{64} << 20U;
  std::size_t cell_bytes = std::size_t{16} << 20U;
};
/// Room for the largest deck that a table takes, with five more columns beside it.
inline constexpr SheetLimits upload_limits{60'000, std::size_t{8} << 20U, std::size_t{256} << 10U};

/// Text with one item a line, or with tabs, semicolons, commas, bars, colons or spaced dashes between cells, which may
/// be quoted as in CSV. Lines that begin with # are left out.
Sheet sheet_in_text(std::string_view typed, std::string_view name, const SheetLimits& limits = {});

inline bool is_archive(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }
/// The sheets of an xlsx workbook. Passing a limit is an error only until a sheet with a list has been read.
Book sheets_in_workbook(std::string_view bytes, std::string_view name, const SheetLimits& limits = {});

/// Adds a row unless it is empty, and counts its cells against the limits.
void add_row(Sheet& sheet, SheetRow row, std::size_t& cells, std::string_view name, const SheetLimits& limits);

}  // namespace railhead
