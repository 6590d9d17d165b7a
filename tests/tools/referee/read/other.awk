# The kinds of file that are known, and not read. This file has no state.

BEGIN {
    if (ENVIRON["KIND"] == "sgf")
        fail("it is SGF, which is not read")
    else if (ENVIRON["KIND"] == "document")
        fail("it is no text, but a workbook, a document or an archive; save it as CSV")
    else
        fail("it has zero bytes, so it is no text; save a sheet as CSV, and other text as UTF-8")
    end_file()
}
