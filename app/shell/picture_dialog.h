#pragma once

#include "app/document/workspace.h"

class QWidget;

namespace imprint {

/// Asks for a size and a file, and saves the view, or the take's frames, in the background.
void savePicture(QWidget& parent, Workspace& workspace, const QString& stem);

} // namespace imprint
