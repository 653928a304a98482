#pragma once

#include <string_view>

namespace railhead::wire {

/// The text of an object's member, or nothing if there is none. It builds no tree and checks nothing, so it is for
/// objects that a Writer wrote; from any other text it returns some part or nothing.
std::string_view member_text(std::string_view object, std::string_view name);

}  // namespace railhead::wire
