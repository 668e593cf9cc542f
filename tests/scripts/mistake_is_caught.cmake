# Runs the assignment tests against MISTAKE, and passes if the test named TEST goes red.
execute_process(COMMAND "${PROGRAM}" "--mistake=${MISTAKE}" --no-colors
                OUTPUT_VARIABLE output RESULT_VARIABLE status)
string(FIND "${output}" "TEST CASE:  ${TEST}" found)
if(NOT status EQUAL 1 OR found EQUAL -1)
    message(FATAL_ERROR "'${TEST}' did not catch ${MISTAKE}:\n${output}")
endif()
