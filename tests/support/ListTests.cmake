# CTest runs this as it starts, to ask a test program which test functions it has.
function(add_tests_of program windowed_files)
    execute_process(COMMAND ${program} --list OUTPUT_VARIABLE listing RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${program} did not list its tests: ${status}")
    endif()
    string(REGEX MATCHALL "[A-Za-z0-9_]+\\.[A-Za-z0-9_]+" tests "${listing}")
    foreach(test IN LISTS tests)
        string(REPLACE "." ";" suite_and_function ${test})
        add_test(${test} ${program} ${suite_and_function})
        # Qt Test exits with 0 after a skip, and says so only in its totals.
        set_tests_properties(${test} PROPERTIES
            SKIP_REGULAR_EXPRESSION "Totals: [0-9]+ passed, 0 failed, [1-9][0-9]* skipped")
        list(GET suite_and_function 0 suite)
        if("${windowed_files};" MATCHES "/${suite}.cpp;")
            set_tests_properties(${test} PROPERTIES RESOURCE_LOCK display)
        endif()
    endforeach()
endfunction()
