# Each folder of judge/ and reference/ is one library, with its subfolders.

function(nonet_defaults target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${NONET_WERROR}>:-Werror>)
  # GCC compiles sooner if it collects its garbage less often.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=400000>)
  if(NONET_SANITIZE AND NOT "UNSANITIZED" IN_LIST ARGN)
    set(sanitize -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${sanitize}
      $<$<BOOL:${NONET_FUZZ}>:-fsanitize=fuzzer-no-link>)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PRIVATE ${sanitize})
  endif()
endfunction()

# nonet_library(FOLDER [LIBRARY...]): judge/base becomes the target judge_base. Its unit tests, the
# files of tests/judge/base, join the test program of its part (see nonet_unit_tests). The files of
# its assets/ are built in (see judge/base/assets.hpp).
function(nonet_library folder)
  get_filename_component(part ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  set(target ${part}_${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/${part}/${folder}/(assets|supervisor)/")
  add_library(${target} STATIC)
  nonet_defaults(${target})
  nonet_batch(${target} ${sources})
  nonet_embed_folder(${target} ${folder}_assets ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/assets)
  target_link_libraries(${target} PUBLIC ${ARGN})

  file(GLOB tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${part}/${folder}/*.cpp)
  if(tests)
    set_property(DIRECTORY APPEND PROPERTY NONET_TEST_SOURCES ${tests})
    set_property(DIRECTORY APPEND PROPERTY NONET_LIBRARIES ${target})
  endif()
endfunction()

# nonet_program(NAME FOLDER [LIBRARY...]): a program that is installed.
function(nonet_program name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name})
  nonet_defaults(${name})
  nonet_batch(${name} ${sources})
  target_compile_definitions(${name} PRIVATE NONET_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE ${ARGN})
  install(TARGETS ${name} RUNTIME DESTINATION bin)
endfunction()

# nonet_unit_tests([LIBRARY...]): links the tests of every folder above into <part>-tests.
function(nonet_unit_tests)
  get_property(sources DIRECTORY PROPERTY NONET_TEST_SOURCES)
  get_property(libraries DIRECTORY PROPERTY NONET_LIBRARIES)
  get_filename_component(part ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  add_executable(${part}-tests)
  nonet_defaults(${part}-tests)
  nonet_batch(${part}-tests ${sources})
  target_compile_options(${part}-tests PRIVATE -O0)
  target_compile_definitions(${part}-tests PRIVATE NONET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${part}-tests PRIVATE ${libraries} GTest::gmock_main ${ARGN})
  add_test(NAME ${part} COMMAND ${part}-tests --gtest_brief=1)
endfunction()
