# Cuts the assignment out of one of the three programs, for make handout: first
# the appendices' scan_move, then the appendices, then each line that names them.
/^#if APPENDICES/,/^#else/d
/^#else/,$d
/APPENDICES/d
