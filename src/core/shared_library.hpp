#pragma once

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace railhead {

/// A library that is loaded on first use and then stays. FreeType, libpq and libzip bring some twenty others with
/// them, whose memory a server that does not need them should not pay for.
class SharedLibrary {
 public:
  explicit SharedLibrary(const char* name) : handle_(::dlopen(name, RTLD_NOW)) {
    if (handle_ == nullptr) throw std::runtime_error(std::string("cannot load ") + name + "; install it");
  }

  template <class Function>
  Function* find(const char* name) const {
    void* function = ::dlsym(handle_, name);
    if (function == nullptr) throw std::runtime_error(std::string("a library is too old: it lacks ") + name);
    return reinterpret_cast<Function*>(function);
  }

 private:
  void* handle_;
};

/// Declares a member for that function of the struct's `library`.
#define RAILHEAD_IMPORT(name) \
  decltype(::name)* name = library.find<decltype(::name)>(#name)  // NOLINT(bugprone-macro-parentheses)

}  // namespace railhead
