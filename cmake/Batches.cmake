# A first build is several times quicker when a few files are compiled together, as one batch (a
# "unity build"). Two kinds of file stay out of their batch, and are compiled alone:
#
# - a file that was edited after the build folder was made, so that an edit recompiles only it;
# - a file with a private name that another file of the batch has too.
#
# With -DNONET_BATCH_SIZE=1, every file is compiled alone.

set(NONET_FIRST_CONFIGURED ${PROJECT_BINARY_DIR}/first-configured)
if(NOT EXISTS ${NONET_FIRST_CONFIGURED})
  file(TOUCH ${NONET_FIRST_CONFIGURED})
endif()

# The names that `text` defines outside any class or function. clang-format puts those at the margin.
function(nonet_defined_names text result)
  string(REGEX REPLACE "[][]" "" text "${text}")
  string(REGEX MATCHALL "\n[A-Za-z][^\n(={;:]*(::[^\n(={;:]*)*[ &*][A-Za-z_0-9]+( ?[({=]| : )"
    names "${text}")
  list(FILTER names EXCLUDE REGEX "^\nnamespace ")
  list(TRANSFORM names REPLACE "^.*[ &*]([A-Za-z_0-9]+)( ?[({=]| : )$" "\\1")
  set(${result} ${names} PARENT_SCOPE)
endfunction()

# nonet_batch(TARGET SOURCE...): adds the sources to the target, in batches of about the same size.
function(nonet_batch target)
  target_sources(${target} PRIVATE ${ARGN})
  if(NONET_BATCH_SIZE EQUAL 1)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  list(LENGTH ARGN count)
  foreach(source IN LISTS ARGN)
    if(NOT ${NONET_FIRST_CONFIGURED} IS_NEWER_THAN ${source})
      continue()
    endif()
    list(FIND ARGN ${source} index)
    math(EXPR batch "${index} * ((${count} - 1) / ${NONET_BATCH_SIZE} + 1) / ${count}")
    file(READ ${source} text)
    string(REGEX MATCH "\nnamespace {\n.*\n}  // namespace\n" private_text "${text}")
    nonet_defined_names("${text}" names)
    nonet_defined_names("${private_text}" private_names)
    set(clashes FALSE)
    foreach(name IN LISTS names)
      if(name IN_LIST ${batch}_private OR (name IN_LIST private_names AND name IN_LIST ${batch}_all))
        set(clashes TRUE)
      endif()
    endforeach()
    if(NOT clashes)
      list(APPEND ${batch}_all ${names})
      list(APPEND ${batch}_private ${private_names})
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
    endif()
  endforeach()
endfunction()
