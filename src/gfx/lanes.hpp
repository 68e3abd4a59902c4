#pragma once

// The channels of two pixels as eight 16-bit numbers, worked on together. Arithmetic wraps.

#include <algorithm>
#include <array>
#include <cstdint>

#include "gfx/image.hpp"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define PD_SSE2
#endif

namespace pd {

// Blue, green, red and alpha.
using Channels = std::array<std::int16_t, 4>;

#ifdef PD_SSE2
// NOLINTBEGIN(portability-simd-intrinsics): other processors have the plain form below

class Lanes {
 public:
  Lanes(Channels a, Channels b)
      : all_(_mm_setr_epi16(a[0], a[1], a[2], a[3], b[0], b[1], b[2], b[3])) {}

  static Lanes of_pixels(Pixel a, Pixel b) {
    return widened(_mm_unpacklo_epi32(_mm_cvtsi32_si128(static_cast<int>(a)),
                                      _mm_cvtsi32_si128(static_cast<int>(b))));
  }
  static Lanes load(const Pixel* two) { return widened(load_two(two)); }
  // a[0] with b[0], and a[1] with b[1].
  static std::array<Lanes, 2> zip(const Pixel* a, const Pixel* b) {
    const __m128i four = _mm_unpacklo_epi32(load_two(a), load_two(b));
    return {widened(four), Lanes(_mm_unpackhi_epi8(four, _mm_setzero_si128()))};
  }
  // Each lane must be under 256.
  void store(Pixel* two) const {
    _mm_storel_epi64(reinterpret_cast<__m128i*>(two), _mm_packus_epi16(all_, all_));
  }

  Lanes operator+(Lanes other) const { return Lanes(_mm_add_epi16(all_, other.all_)); }
  Lanes operator-(Lanes other) const { return Lanes(_mm_sub_epi16(all_, other.all_)); }
  Lanes operator*(Lanes other) const { return Lanes(_mm_mullo_epi16(all_, other.all_)); }
  Lanes operator<<(int bits) const { return Lanes(_mm_slli_epi16(all_, bits)); }
  Lanes operator>>(int bits) const { return Lanes(_mm_srli_epi16(all_, bits)); }
  Lanes plus_up_to_full(Lanes other) const { return Lanes(_mm_adds_epu16(all_, other.all_)); }
  // Takes the lanes as signed.
  Lanes from_zero_to(Lanes most) const {
    return Lanes(_mm_min_epi16(_mm_max_epi16(all_, _mm_setzero_si128()), most.all_));
  }
  // Each pixel's alpha in all four of its lanes.
  Lanes alphas() const { return Lanes(_mm_shufflehi_epi16(_mm_shufflelo_epi16(all_, 0xff), 0xff)); }

 private:
  explicit Lanes(__m128i all) : all_(all) {}
  static __m128i load_two(const Pixel* two) {
    return _mm_loadl_epi64(reinterpret_cast<const __m128i*>(two));
  }
  static Lanes widened(__m128i bytes) {
    return Lanes(_mm_unpacklo_epi8(bytes, _mm_setzero_si128()));
  }

  __m128i all_;
};

// NOLINTEND(portability-simd-intrinsics)
#else

class Lanes {
 public:
  Lanes(Channels a, Channels b) : Lanes(each([&](int i) { return i < 4 ? a[i] : b[i - 4]; })) {}

  static Lanes of_pixels(Pixel a, Pixel b) {
    return each([&](int i) { return (i < 4 ? a : b) >> (8 * (i % 4)) & 0xffU; });
  }
  static Lanes load(const Pixel* two) { return of_pixels(two[0], two[1]); }
  static std::array<Lanes, 2> zip(const Pixel* a, const Pixel* b) {
    return {of_pixels(a[0], b[0]), of_pixels(a[1], b[1])};
  }
  void store(Pixel* two) const {
    two[0] = at(0) | at(1) << 8U | at(2) << 16U | at(3) << 24U;
    two[1] = at(4) | at(5) << 8U | at(6) << 16U | at(7) << 24U;
  }

  Lanes operator+(Lanes other) const {
    return each([&](int i) { return at(i) + other.at(i); });
  }
  Lanes operator-(Lanes other) const {
    return each([&](int i) { return at(i) - other.at(i); });
  }
  Lanes operator*(Lanes other) const {
    return each([&](int i) { return at(i) * other.at(i); });
  }
  Lanes operator<<(int bits) const {
    return each([&](int i) { return at(i) << bits; });
  }
  Lanes operator>>(int bits) const {
    return each([&](int i) { return at(i) >> bits; });
  }
  Lanes plus_up_to_full(Lanes other) const {
    return each([&](int i) { return std::min(at(i) + other.at(i), 0xffffU); });
  }
  Lanes from_zero_to(Lanes most) const {
    return each([&](int i) { return at(i) > 0x7fffU ? 0 : std::min(at(i), most.at(i)); });
  }
  Lanes alphas() const {
    return each([&](int i) { return at(i < 4 ? 3 : 7); });
  }

 private:
  Lanes() = default;
  std::uint32_t at(int i) const { return all_[i]; }
  template <class Value>
  static Lanes each(Value value) {
    Lanes lanes;
    for (int i = 0; i < 8; ++i) lanes.all_[i] = static_cast<std::uint16_t>(value(i));
    return lanes;
  }

  std::array<std::uint16_t, 8> all_{};
};

#endif

// `a` in all the first pixel's lanes and `b` in the second's.
inline Lanes spread(int a, int b) {
  const auto first = static_cast<std::int16_t>(a);
  const auto second = static_cast<std::int16_t>(b);
  return {{first, first, first, first}, {second, second, second, second}};
}

inline Lanes spread(int all) {
  return spread(all, all);
}

}  // namespace pd
