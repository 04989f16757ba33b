#include "app/cli/command_line.h"
#include "app/shell/editor.h"
#include "model/io/assimp_reader.h"

int main(int argc, char** argv)
{
    imprint::serveAssimpReader(argc, argv);
    return imprint::asksForEditor(argc, argv) ? imprint::runEditor(argc, argv)
                                              : imprint::runCommandLine(argc, argv);
}
