cmake_minimum_required(VERSION 3.22)

execute_process(COMMAND desktop-file-validate ${PACKAGE}/planetary-defense.desktop
                OUTPUT_VARIABLE report RESULT_VARIABLE status)
if(NOT status EQUAL 0 OR report)
  message(SEND_ERROR "desktop-file-validate: ${status}\n${report}")
endif()

# The project has no licence and no home page to name. Only newer validators ask for the latter.
execute_process(COMMAND appstreamcli validate --no-net ${PACKAGE}/planetary-defense.metainfo.xml
                OUTPUT_VARIABLE report RESULT_VARIABLE status)
string(REGEX MATCHALL "\n[EW]: [^\n]+" faults "\n${report}")
list(FILTER faults EXCLUDE REGEX "metadata-license-missing|url-homepage-missing")
if(NOT report OR faults)
  message(SEND_ERROR "appstreamcli: ${status}\n${report}")
endif()
