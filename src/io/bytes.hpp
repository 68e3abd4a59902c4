#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The pieces of a binary file, the same on every machine.
namespace pd {

// The CRC-32 of zip and PNG.
std::uint32_t checksum_of(std::string_view bytes);

// Least significant byte first.
void put_fixed(std::string& bytes, std::uint64_t value, std::size_t size);

// Seven bits a byte, least significant first; the top bit says that more follow.
void put_varint(std::string& bytes, std::uint32_t value);

// A read past the end gives zero and sets failed(), so a caller may check once after several.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(std::size_t size);
  std::uint64_t fixed(std::size_t size);
  std::uint32_t varint();

  std::size_t left() const { return rest_.size(); }
  bool failed() const { return failed_; }

 private:
  std::string_view rest_;
  bool failed_ = false;
};

}  // namespace pd
