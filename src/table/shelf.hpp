#pragma once

#include <variant>

#include "table/services.hpp"

namespace railhead {

template <class T>
using Answer = std::function<void(std::variant<T, Refusal>)>;

/// Inspects an upload on a worker. A malformed file is a refusal; one with faults is not.
void inspect_upload(Services& services, ContentFile file, const Answer<Inspection>& answer);
/// The same, for a file that must be fit to play.
void load_upload(Services& services, ContentFile file, const Answer<Inspection>& answer);
/// The same, for the shared file with that code.
void load_creation(Services& services, std::string_view code, const Answer<Inspection>& answer);

/// A creation's code as it is stored: in capitals, without spaces or hyphens.
std::string tidy_code(std::string_view typed);
/// Eight letters and digits, none of which looks like another.
std::string random_creation_code(Chance& chance);

}  // namespace railhead
