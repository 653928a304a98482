#include "lexicon/sections.hpp"

#include <cstring>

#include "core/refusal.hpp"
#include "lexicon/format.hpp"

namespace railhead::lexicon_format {

Sections::Sections(std::string_view file) : file_(file) {
  if (!file.starts_with(magic) || file.size() < header_bytes) throw BadInput("it is of another format");
}

std::string_view Sections::find(std::string_view name) const {
  SectionEntry entry{};
  for (std::size_t at = magic.size(); at + sizeof entry <= header_bytes; at += sizeof entry) {
    std::memcpy(&entry, file_.data() + at, sizeof entry);
    entry.name.back() = 0;
    if (name != entry.name.data()) continue;
    // The sum of the two could overflow 32 bits.
    if (entry.offset > file_.size() || entry.bytes > file_.size() - entry.offset) break;
    const std::string_view bytes = file_.substr(entry.offset, entry.bytes);
    if (reinterpret_cast<std::uintptr_t>(bytes.data()) % alignment != 0) throw BadInput("it is not aligned in memory");
    return bytes;
  }
  throw BadInput("it is incomplete");
}

}  // namespace railhead::lexicon_format
