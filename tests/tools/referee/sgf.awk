# SGF looks like GGF, but names its squares and its start in other ways.

BEGIN {
    fail("it is SGF, which is not read")
    end_file()
}
