/* The marker's driver. tests/mark.sh builds and starts it, and README.md maps its parts. */
#include "report/report.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    guard_scratch_folder();

    Request request = read_request(argc, argv);
    bool is_well = request.is_class ? report_on_class(&request) : report_on_files(&request);

    return is_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
