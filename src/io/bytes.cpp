#include "io/bytes.hpp"

#include <array>

namespace pd {
namespace {

constexpr std::array<std::uint32_t, 256> crc_table = [] {
  constexpr std::uint32_t polynomial = 0xEDB88320;
  std::array<std::uint32_t, 256> table{};
  for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
    std::uint32_t crc = byte;
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) != 0 ? polynomial : 0);
    table[byte] = crc;
  }
  return table;
}();

}  // namespace

std::uint32_t checksum_of(std::string_view bytes) {
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) crc = crc_table[(crc ^ std::uint8_t(byte)) & 0xFFU] ^ (crc >> 8U);
  return ~crc;
}

void put_fixed(std::string& bytes, std::uint64_t value, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
}

void put_varint(std::string& bytes, std::uint32_t value) {
  for (; value >= 0x80; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
  bytes += static_cast<char>(value);
}

std::string_view ByteReader::take(std::size_t size) {
  failed_ = failed_ || size > rest_.size();
  if (failed_) return {};
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return taken;
}

std::uint64_t ByteReader::fixed(std::size_t size) {
  std::uint64_t value = 0;
  const std::string_view taken = take(size);
  for (std::size_t i = 0; i < taken.size(); ++i) {
    value |= std::uint64_t{static_cast<std::uint8_t>(taken[i])} << (8 * i);
  }
  return value;
}

std::uint32_t ByteReader::varint() {
  constexpr unsigned most_bits = 28;
  std::uint32_t value = 0;
  for (unsigned shift = 0; shift < most_bits; shift += 7) {
    const auto byte = static_cast<std::uint32_t>(fixed(1));
    value |= (byte & 0x7FU) << shift;
    if (byte < 0x80) return value;
  }
  failed_ = true;
  return 0;
}

}  // namespace pd
