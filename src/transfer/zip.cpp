#include "transfer/zip.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "io/disk.hpp"
#include "io/text.hpp"

namespace pd {
namespace {

// A profile shrinks to about a quarter, and zeros to a thousandth.
constexpr std::uint64_t most_growth = 100;
constexpr std::uint64_t bytes_allowed_any_growth = std::uint64_t{16} * 1024 * 1024;

constexpr unsigned long encrypted_flag = 1;
constexpr unsigned long utf8_flag = 1U << 11U;
constexpr unsigned long longest_zipped_name = 0xffff;
constexpr int deflate_memory_level = 8;

// What minizip takes for a file. It reads `bytes`, or writes `written`.
struct ZipBuffer {
  std::string_view bytes;
  std::string written;
  std::size_t place = 0;

  static ZipBuffer& of(void* stream) { return *static_cast<ZipBuffer*>(stream); }

  zlib_filefunc64_def functions() {
    zlib_filefunc64_def made{};
    made.opaque = this;
    made.zopen64_file = [](void* self, const void*, int) { return self; };
    made.zread_file = [](void*, void* stream, void* into, unsigned long size) -> unsigned long {
      ZipBuffer& self = of(stream);
      const std::size_t count = self.bytes.copy(static_cast<char*>(into), size, self.place);
      self.place += count;
      return static_cast<unsigned long>(count);
    };
    made.zwrite_file = [](void*, void* stream, const void* from, unsigned long size) {
      ZipBuffer& self = of(stream);
      self.written.replace(self.place, size, static_cast<const char*>(from), size);
      self.bytes = self.written;
      self.place += size;
      return size;
    };
    made.ztell64_file = [](void*, void* stream) -> ZPOS64_T { return of(stream).place; };
    made.zseek64_file = [](void*, void* stream, ZPOS64_T offset, int origin) -> long {
      ZipBuffer& self = of(stream);
      if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += self.place;
      if (origin == ZLIB_FILEFUNC_SEEK_END) offset += self.bytes.size();
      if (offset > self.bytes.size()) return -1;
      self.place = static_cast<std::size_t>(offset);
      return 0;
    };
    made.zclose_file = [](void*, void*) { return 0; };
    made.zerror_file = [](void*, void*) { return 0; };
    return made;
  }
};

struct ZipEntry {
  std::string name;
  std::uint64_t size = 0;  // as the zip claims
};

std::optional<std::string> why_too_large(const std::vector<ZipEntry>& entries,
                                         std::size_t packed_bytes) {
  if (packed_bytes > max_zip_bytes) return too_large(packed_bytes, max_zip_bytes);
  if (entries.size() > max_zipped_files) {
    return fmt::format("is too large: it has over {} files", max_zipped_files);
  }
  std::uint64_t total = 0;
  for (const ZipEntry& entry : entries) {
    if (entry.size > max_zipped_file_bytes) {
      return in_quotes(entry.name) + " " + too_large(entry.size, max_zipped_file_bytes);
    }
    total += entry.size;
  }
  if (total > max_zip_bytes) return "unpacked, it " + too_large(total, max_zip_bytes);
  if (total > std::max(bytes_allowed_any_growth, most_growth * packed_bytes)) {
    return fmt::format("is too large: its {} bytes unpack to {}, which is over {} times as many",
                       packed_bytes, total, most_growth);
  }
  return std::nullopt;
}

bool add_zip_entry(zipFile archive, const std::string& name, const std::string& bytes) {
  zip_fileinfo info{};
  info.tmz_date.tm_year = 1980;  // the earliest that a zip can say
  info.tmz_date.tm_mday = 1;
  return zipOpenNewFileInZip4_64(archive, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                 Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS,
                                 deflate_memory_level, Z_DEFAULT_STRATEGY, nullptr, 0, 0, utf8_flag,
                                 0) == ZIP_OK &&
         zipWriteInFileInZip(archive, bytes.data(), static_cast<unsigned>(bytes.size())) ==
             ZIP_OK &&
         zipCloseFileInZip(archive) == ZIP_OK;
}

// Stops once there are too many.
std::optional<std::string> list_zip_entries(unzFile archive, std::vector<ZipEntry>& entries) {
  const std::string damaged = "is damaged: its list of files cannot be read";
  unz_global_info64 whole{};
  if (unzGetGlobalInfo64(archive, &whole) != UNZ_OK) return damaged;
  std::string name(longest_zipped_name, '\0');
  while (entries.size() < whole.number_entry && entries.size() <= max_zipped_files) {
    unz_file_info64 info{};
    if ((entries.empty() ? unzGoToFirstFile(archive) : unzGoToNextFile(archive)) != UNZ_OK ||
        unzGetCurrentFileInfo64(archive, &info, name.data(), longest_zipped_name, nullptr, 0,
                                nullptr, 0) != UNZ_OK) {
      return damaged;
    }
    entries.push_back({name.substr(0, info.size_filename), info.uncompressed_size});
    if ((info.flag & encrypted_flag) != 0) return "is locked with a password";
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED) {
      return in_quotes(entries.back().name) + " is packed by a method other than Deflate";
    }
  }
  return std::nullopt;
}

// It asks for a byte more than is claimed, and closing compares the checksum.
std::optional<std::string> read_zip_entry(unzFile archive, std::uint64_t size) {
  if (unzOpenCurrentFile(archive) != UNZ_OK) return std::nullopt;
  std::string bytes(static_cast<std::size_t>(size) + 1, '\0');
  std::size_t filled = 0;
  int count = 1;
  while (count > 0 && filled < bytes.size()) {
    count =
        unzReadCurrentFile(archive, &bytes[filled], static_cast<unsigned>(bytes.size() - filled));
    filled += static_cast<std::size_t>(std::max(count, 0));
  }
  if (unzCloseCurrentFile(archive) != UNZ_OK || count < 0 || filled != size) return std::nullopt;
  bytes.pop_back();
  return bytes;
}

}  // namespace

Loaded<std::string> zip(const NamedFiles& files, const std::string& file) {
  ZipBuffer buffer;
  zlib_filefunc64_def functions = buffer.functions();
  zipFile archive = zipOpen2_64("zip", APPEND_STATUS_CREATE, nullptr, &functions);
  bool whole = archive != nullptr;
  std::vector<ZipEntry> entries;
  for (const auto& [name, bytes] : files) {
    entries.push_back({name, bytes.size()});
    whole = whole && add_zip_entry(archive, name, bytes);
  }
  if (zipClose(archive, nullptr) != ZIP_OK || !whole) {
    return {std::nullopt, {{file, {}, "cannot be packed"}}};
  }
  if (const auto cause = why_too_large(entries, buffer.written.size())) {
    return {std::nullopt, {{file, {}, *cause}}};
  }
  return {std::move(buffer.written), {}};
}

Loaded<NamedFiles> unzip(std::string_view bytes, const std::string& file) {
  const auto refuse = [&file](std::string cause) {
    return Loaded<NamedFiles>{std::nullopt, {{file, {}, std::move(cause)}}};
  };
  if (!looks_like_a_zip(bytes)) return refuse("is not a zip");
  ZipBuffer buffer{.bytes = bytes};
  zlib_filefunc64_def functions = buffer.functions();
  const std::unique_ptr<std::remove_pointer_t<unzFile>, int (*)(unzFile)> archive(
      unzOpen2_64("zip", &functions), unzClose);
  // minizip opens no zip that is empty.
  if (!archive && bytes.starts_with("PK\5\6")) return {NamedFiles{}, {}};
  if (!archive) return refuse("is damaged, and may have been cut short");

  std::vector<ZipEntry> entries;
  if (const auto cause = list_zip_entries(archive.get(), entries)) return refuse(*cause);
  if (const auto cause = why_too_large(entries, bytes.size())) return refuse(*cause);
  NamedFiles files;
  for (const ZipEntry& entry : entries) {
    const int moved =
        files.empty() ? unzGoToFirstFile(archive.get()) : unzGoToNextFile(archive.get());
    std::optional<std::string> content =
        moved == UNZ_OK ? read_zip_entry(archive.get(), entry.size) : std::nullopt;
    if (!content) return refuse("is damaged: " + in_quotes(entry.name) + " cannot be unpacked");
    if (!files.emplace(entry.name, std::move(*content)).second) {
      return refuse("is damaged: it has " + in_quotes(entry.name) + " twice");
    }
  }
  return {std::move(files), {}};
}

bool looks_like_a_zip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

}  // namespace pd
