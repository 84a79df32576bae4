# Turns the PO FILES into the C++ file OUTPUT. Their strings and their rules for plurals are written
# in C already, so the compiler reads them, and the program needs no reader of its own.
cmake_minimum_required(VERSION 3.25)

set(languages "")
foreach(file IN LISTS FILES)
  file(READ ${file} text)
  cmake_path(GET file STEM code)
  string(REPLACE "\r" "" text "\n${text}\n")
  string(REGEX MATCH "^.*Plural-Forms[^#]*" header "${text}")
  string(REPLACE "\"\n\"" "" header "${header}")
  if(NOT header MATCHES "X-Language-Name: *([^\\]+)")
    message(FATAL_ERROR "${file}: the header needs X-Language-Name, with the language's own name")
  endif()
  set(name "${CMAKE_MATCH_1}")
  if(NOT header MATCHES "[; ]plural=([-n0-9 %!=<>&|?:()+*/]+)")
    message(FATAL_ERROR "${file}: the header needs Plural-Forms")
  endif()
  set(plural "${CMAKE_MATCH_1}")

  # A message that is marked as fuzzy is given a key that nothing asks for.
  string(REGEX REPLACE "\n#,[^\n]*fuzzy[^\n]*(\n#[^\n]*)*\n(msgid|msgctxt) " "\n\\2 \"\\\\003\""
         text "${text}")
  string(REGEX REPLACE "\n#[^\n]*" "\n" text "${text}")
  string(REGEX REPLACE "\nmsgctxt ([^\n]*)\nmsgid " "\nmsgid \\1\n\"\\\\004\"" text "${text}")
  string(REPLACE "\nmsgid_plural " "\n\"\\002\"" text "${text}")
  string(REPLACE "\nmsgid " "\n\"\\000\"" text "${text}")
  string(REGEX REPLACE "\nmsgstr(\\[[0-9]\\])? " "\n\"\\\\001\"" text "${text}")
  string(APPEND languages
    "{\"${code}\", \"${name}\", [](std::uint64_t n) -> std::size_t { return ${plural}; },\n"
    "#line 0 \"${file}\"\n\"\"sv${text}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"app/language/translated_languages.hpp\"
using namespace std::string_view_literals;
std::span<const parlor::app::Language> parlor::app::languages() {
static constexpr Language all[]{{\"en\", \"English\"},
${languages}};
return all;
}
")
