# Runs the assignment tests against MISTAKE, and passes if the test named TEST goes red, and one
# screen starts with the assignment's own failure.
execute_process(COMMAND ${EMULATOR} "${PROGRAM}" "--mistake=${MISTAKE}" --no-colors
                OUTPUT_VARIABLE output RESULT_VARIABLE status)
string(FIND "${output}" "TEST CASE:  ${TEST}" found)
if(NOT status EQUAL 1 OR found EQUAL -1)
    message(FATAL_ERROR "'${TEST}' did not catch ${MISTAKE}:\n${output}")
endif()
string(REGEX MATCHALL "\n" lines "${output}")
list(LENGTH lines length)
if(length GREATER 60 OR NOT output MATCHES "\n  FAIL  .*TEST CASE")
    message(FATAL_ERROR "The report of ${MISTAKE} is not one plain screen:\n${output}")
endif()
