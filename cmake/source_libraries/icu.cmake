# ICU, with only its encodings, the properties of characters, and transliteration.
set(i18n anytrans casetrn cpdtrans csdetect csmatch csr* esctrn funcrepl inputext name2uni nortrans
    nultrans quant rbt rbt_* remtrans strmatch strrepl titletrn tolowtrn toupptrn translit transreg
    tridpars ucln_in ucsdet unesctrn uni2name)
set(common appendable bmpset bytesinkutil bytestream bytestrie characterproperties charstr cmemory
    cstring edits emojiprops loadednormalizer2impl localebuilder locid loclikely locmap locutil
    normalizer2* parsepos patternprops propname putil resbund resource ruleiter stringpiece uarrsort
    ubidi ubidi_props ubidiln ubidiwrt ucase uchar ucharstrie ucharstrieiterator ucln_cmn ucmndata
    ucnv ucnv2022 ucnv_[bceilu]* ucnv[bhilm]* ucnvscsu ucptrie udata* uenum uhash* uinvchar uloc*
    umapfile umath umutablecptrie umutex unames unifilt unifunct uniset* unistr unistr_c* uobject
    uprops uresbund uresdata uscript* uset ustr_cnv ustrcase* ustrenum ustrfmt ustring ustrtrns
    utf_impl util* utrace utrie2 utrie_swap uvector uvectr32 wintz)
list(TRANSFORM i18n REPLACE "(.+)" "source/i18n/\\1.cpp")
list(TRANSFORM common REPLACE "(.+)" "source/common/\\1.cpp")
source_library(ICU::uc icu FILES ${common} ${i18n} HEADERS source/common source/i18n
               DEFINES U_COMMON_IMPLEMENTATION U_I18N_IMPLEMENTATION UCONFIG_NO_FILE_IO
                       U_ENABLE_DYLOAD=0)
target_compile_definitions(ICU__uc PUBLIC
  U_STATIC_IMPLEMENTATION UCONFIG_NO_BREAK_ITERATION UCONFIG_NO_COLLATION UCONFIG_NO_FORMATTING
  UCONFIG_NO_IDNA UCONFIG_NO_REGULAR_EXPRESSIONS UCONFIG_NO_SERVICE)
target_precompile_headers(ICU__uc PRIVATE <atomic> <condition_variable> <mutex> <string>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # One unit compiles much sooner. These files clash with the others, or need system headers.
  set(apart anytrans funcrepl name2uni translit transreg ucase uchar ucln_in ucnv_bld ucnv_io ucnv_u32
      ucnvisci umutablecptrie unames uni2name uniset_props uresbund uresdata util utrie_swap uvector
      putil umapfile wintz locmap)
  list(TRANSFORM apart REPLACE "(.+)" "${sources}/icu/source/*/\\1.cpp")
  file(GLOB apart ${apart})
  set_source_files_properties(${apart} ${CMAKE_CURRENT_BINARY_DIR}/icu_data.cpp
                              PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set_target_properties(ICU__uc PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
add_library(ICU::i18n ALIAS ICU__uc)

# The data of every locale would take 30 MB. A browser also goes without the large encodings of
# East Asia, which only the command line can name.
set(all_items ${CMAKE_CURRENT_BINARY_DIR}/icu_items)
set(data ${CMAKE_CURRENT_BINARY_DIR}/icudt72l.dat)
if(NOT EXISTS ${data})
  file(MAKE_DIRECTORY ${all_items})
  execute_process(COMMAND icupkg -x * -d ${all_items} ${sources}/icu/source/data/in/icudt72l.dat
                  COMMAND_ERROR_IS_FATAL ANY)
  set(items cnvalias.icu nfkc.nrm nfkc_cf.nrm translit/root.res)
  file(GLOB encodings RELATIVE ${all_items} ${all_items}/*.cnv)
  foreach(encoding IN LISTS encodings)
    file(SIZE ${all_items}/${encoding} bytes)
    if(bytes LESS 8000 OR NOT EMSCRIPTEN)
      list(APPEND items ${encoding})
    endif()
  endforeach()
  list(JOIN items "\n" items)
  file(WRITE ${all_items}/wanted.txt "${items}\n")
  execute_process(COMMAND icupkg --ignore-deps -a ${all_items}/wanted.txt -s ${all_items} new ${data}
                  COMMAND_ERROR_IS_FATAL ANY)
  file(REMOVE_RECURSE ${all_items})
endif()
parlor_embedding(code icudt72_dat ${data})
file(CONFIGURE OUTPUT icu_data.cpp CONTENT "@code@" @ONLY)
target_sources(ICU__uc PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/icu_data.cpp)
