#include "frame/main.hpp"

int main(int argc, char** argv) { return hojin::app::run(argc, argv); }
