#include "core/refusal.hpp"
#include "paper/typeface.hpp"

namespace railhead {

Typeface::Typeface(const std::filesystem::path& /*file*/) {
  throw BadInput("this Railhead was built without printing");
}

bool Typeface::has(char32_t /*point*/) const { return false; }

double Typeface::width(std::string_view /*text*/) const { return 0; }

}  // namespace railhead
