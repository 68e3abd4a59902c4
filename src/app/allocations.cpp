#include "app/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

thread_local std::uint64_t allocation_count = 0;

}  // namespace

std::uint64_t pd::allocations_so_far() {
  return allocation_count;
}

// The sanitizers replace every form of these and object when a program replaces only some.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define PD_SANITIZED
#endif
#endif
#if !defined(__SANITIZE_ADDRESS__) && !defined(PD_SANITIZED)

void* operator new(std::size_t size) {
  ++allocation_count;
  if (void* memory = std::malloc(size > 0 ? size : 1)) return memory;
  throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

#endif
