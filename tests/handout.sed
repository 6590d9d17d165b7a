# Cuts the assignment out of one of the three programs, for make handout.
/^#else/,$d
/APPENDICES/d
