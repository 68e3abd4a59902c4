// What `planetary-defense benchmark` runs. It is a program of its own because it counts
// allocations by replacing operator new, which the game should not do.

#include <cstdio>
#include <cstdlib>
#include <new>
#include <stdexcept>

#include "benchmark/measure.hpp"
#include "platform/console.hpp"
#include "platform/paths.hpp"

namespace {

constexpr int wrong_call_status = 2;

// SDL, FreeType and drivers in C are not counted.
thread_local std::uint64_t allocation_count = 0;

}  // namespace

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

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> words = pd::start_console(argc, argv);
    if (words.size() != 2 && words.size() != 3) {
      throw std::runtime_error("run this as: planetary-defense benchmark");
    }
    std::puts(pd::measure_machine({.resource_dir = pd::resource_dir(),
                                   .width = std::stoi(words[0]),
                                   .height = std::stoi(words[1]),
                                   .part = words.size() == 3 ? words[2] : "",
                                   .count_allocations = [] { return allocation_count; }})
                  .c_str());
    if (pd::output_was_lost()) throw std::runtime_error("cannot write to standard output");
    return EXIT_SUCCESS;
  } catch (const pd::UnknownPart& mistake) {
    pd::print_fatal_error(mistake.what());
    return wrong_call_status;
  } catch (const std::exception& failure) {
    pd::print_fatal_error(failure.what());
    return EXIT_FAILURE;
  }
}
