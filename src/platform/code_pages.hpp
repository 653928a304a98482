#pragma once

#include <string>
#include <string_view>

namespace railhead {

/// Bytes in the named encoding, as UTF-8. The names are those that both ICU and browsers know.
std::string decode(std::string_view bytes, const char* encoding);

}  // namespace railhead
