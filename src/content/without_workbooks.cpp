#include <fmt/format.h>

#include "content/sheet.hpp"
#include "core/refusal.hpp"

namespace railhead {

Book sheets_in_workbook(std::string_view /*bytes*/, std::string_view name, const SheetLimits& /*limits*/) {
  throw BadInput(fmt::format("{}: this Railhead was built without xlsx; save the list as CSV or text", name),
                 Flaw::wrong_file_type);
}

}  // namespace railhead
