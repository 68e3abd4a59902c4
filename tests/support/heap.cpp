#include "support/heap.hpp"

#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

// Each block starts with its size, padded to keep the rest aligned.
constexpr std::size_t block_header = alignof(std::max_align_t);

thread_local std::int64_t blocks_taken = 0;
std::atomic<std::int64_t> bytes_taken = 0;

void* take_block(std::size_t size) noexcept {
  auto* block = static_cast<char*>(std::malloc(size + block_header));
  if (block == nullptr) std::abort();
  std::memcpy(block, &size, sizeof size);
  ++blocks_taken;
  bytes_taken += static_cast<std::int64_t>(size);
  return block + block_header;
}

void return_block(void* memory) noexcept {
  if (memory == nullptr) return;
  char* block = static_cast<char*>(memory) - block_header;
  std::size_t size = 0;
  std::memcpy(&size, block, sizeof size);
  bytes_taken -= static_cast<std::int64_t>(size);
  std::free(block);
}

}  // namespace

// The sanitizers define every form separately, so each is replaced.
// clang-format off
void* operator new(std::size_t size) { return take_block(size); }
void* operator new[](std::size_t size) { return take_block(size); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return take_block(size); }
void* operator new[](std::size_t size, const std::nothrow_t&) noexcept { return take_block(size); }
void operator delete(void* memory) noexcept { return_block(memory); }
void operator delete[](void* memory) noexcept { return_block(memory); }
void operator delete(void* memory, std::size_t) noexcept { return_block(memory); }
void operator delete[](void* memory, std::size_t) noexcept { return_block(memory); }
// clang-format on

namespace pd::test {

std::int64_t allocations_by_this_thread() {
  return blocks_taken;
}

std::int64_t bytes_in_use() {
  return bytes_taken;
}

}  // namespace pd::test
