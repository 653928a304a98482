// What posix.cpp needs and POSIX does not give. linux.cpp and macos.cpp supply it.
#pragma once

namespace railhead::platform {

void tune_allocator();
/// The program that opens an address in the user's browser.
const char* browser_opener();

// These two run between fork and exec, so they allocate nothing.
void close_descriptors_from(int first);
/// Becomes the program on the PATH that the first argument names. Returns only if that fails.
void execute(char* const* arguments, char* const* variables);

}  // namespace railhead::platform
