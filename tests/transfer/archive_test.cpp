// The zips here are made and read by Python's zipfile.

#include "transfer/archive.hpp"

#include <gmock/gmock.h>

#include "app/process.hpp"
#include "io/disk.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;

class Zips : public testing::Test {
 protected:
  std::string python(const std::string& script) {
    Process process({"python3", "-I", "-S", "-Wignore", "-c", "from zipfile import *\n" + script},
                    {}, scratch.path());
    EXPECT_EQ(process.status(), 0) << process.errors();
    return process.output();
  }

  // Each body adds to `z`, which is NUMBER.zip and has a profile's settings.
  void make(const std::vector<std::string>& bodies) {
    std::string script;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
      script += "with ZipFile('" + std::to_string(i) +
                ".zip', 'w', ZIP_DEFLATED, compresslevel=1) as z:\n" +
                " z.writestr('settings.toml', 'format = 1')\n " + bodies[i] + "\n";
    }
    python(script);
  }

  std::string made(std::size_t number) const {
    return bytes_at(scratch.path() / (std::to_string(number) + ".zip"));
  }

  static std::string refusal_of(std::string_view bytes) {
    const Loaded<UnpackedProfile> profile = unpack_profile(bytes, "in.zip");
    return profile.value ? "accepted" : describe(profile.problems);
  }

  ScratchDir scratch;
};

TEST_F(Zips, AnExportHoldsEveryFileByteForByteAndChangesNone) {
  const auto data = scratch.path() / "data";
  std::filesystem::copy(source_dir() / "tests/released/format-2", data,
                        std::filesystem::copy_options::recursive);
  put_bytes(data / "levels/deleted/\xc3\xa9t\xc3\xa9.toml", "gone");
  put_bytes(data / "drafts/1.toml", "");
  const std::string scores = bytes_at(data / "scores.toml");
  ASSERT_FALSE(export_profile(*disk_storage(data), scratch.path() / "out.zip"));
  EXPECT_EQ(
      python(
          "z = ZipFile('out.zip')\n"
          "same = [z.read(n) == open(b'data/' + n.encode(), 'rb').read() for n in z.namelist()]\n"
          "print(z.testzip(), len(same), all(same))"),
      "None 9 True\n");
  EXPECT_EQ(bytes_at(data / "scores.toml"), scores);

  EXPECT_THAT(export_profile(*disk_storage(data), data / "scores.toml").value_or(Problem{}).cause,
              HasSubstr("not a zip"));
  EXPECT_EQ(bytes_at(data / "scores.toml"), scores);
}

TEST_F(Zips, EachKindOfBadZipIsRefusedWithItsCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"z.writestr('../out.toml', 'x')", "outside the profile: \"../out.toml\""},
      {"z.writestr('levels/../../out.toml', 'x')", "outside the profile"},
      {"z.writestr('levels\\\\..\\\\..\\\\out.toml', 'x')", "outside the profile"},
      {"z.writestr('/out.toml', 'x')", "outside the profile"},
      {"z.writestr('C:out.toml', 'x')", "outside the profile"},
      {"z.writestr('settings.toml', 'x')", "\"settings.toml\" twice"},
      {"z.writestr('scores.toml', 'format = 99')", "newer version"},
      {"z.writestr('runs.toml', 'x', ZIP_BZIP2)", "other than Deflate"},
      {"z.filelist[0].flag_bits |= 1", "password"},
      {"z.filelist[0].CRC ^= 1", "\"settings.toml\" cannot be unpacked"},
      {"z.filelist[0].file_size -= 1", "cannot be unpacked"},
      {"z.filelist[0].file_size += 1", "cannot be unpacked"},
      {"z.filelist[0].file_size = 1 << 40", "the limit is 48 MiB"},
      {"z.filelist[0].file_size = 40 << 20; z.filelist *= 7", "the limit is 256 MiB"},
      {"z.filelist *= 20001", "over 20000 files"},
      {"z.writestr('replays/a.pdreplay', bytes(17 << 20))", "over 100 times"},
      {"z.filelist[0].filename = 'photo.jpeg.xy'", "is not a profile"},
      {"z.filelist.clear(); z.writestr('settings.toml', 'theme = 1')", "is not a profile"},
  };
  std::vector<std::string> bodies;
  bodies.reserve(cases.size());
  for (const auto& [body, cause] : cases) bodies.push_back(body);
  make(bodies);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    EXPECT_THAT(refusal_of(made(i)), HasSubstr(cases[i].second)) << cases[i].first;
  }
  EXPECT_EQ(refusal_of("format = 1"), "in.zip: is not a zip");
}

TEST_F(Zips, NoCutAndNoChangedByteGivesOtherFiles) {
  make({"z.writestr('levels/a.toml', 'name = 1' * 9)"});
  const std::string whole = made(0);
  const NamedFiles files = unzip(whole, "").value.value();
  for (std::size_t i = 0; i < whole.size(); ++i) {
    // The last four bytes of a small zip are zeros, and it is whole without them.
    if (i + 4 < whole.size()) {
      EXPECT_NE(refusal_of(whole.substr(0, i)), "accepted") << i;
    }
    std::string changed = whole;
    changed[i] ^= 0x10;
    for (const auto& [name, bytes] : unzip(changed, "").value.value_or(NamedFiles{})) {
      EXPECT_TRUE(bytes == files.begin()->second || bytes == files.rbegin()->second) << i;
    }
  }
}

TEST_F(Zips, AFolderThatWasZippedByHandIsReadAndOddNamesAreMadeSafe) {
  make(
      {"z.filelist.clear(); [z.writestr('data/' + n, 'format = 1') for n in "
       "['', 'scores.toml', '.scores.toml.lock', 'notes.txt', 'levels/a:b.toml', "
       "'levels/a?b.toml', 'levels/x/y.toml']]"});
  const UnpackedProfile profile = unpack_profile(made(0), "").value.value();
  EXPECT_THAT(profile.files,
              ElementsAre(Key("levels/a_b-2.toml"), Key("levels/a_b.toml"), Key("scores.toml")));
  EXPECT_EQ(profile.left_out, 2);
}

}  // namespace
}  // namespace pd::test
