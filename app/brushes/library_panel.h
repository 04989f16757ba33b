#pragma once

#include "app/document/workspace.h"

#include <QWidget>

namespace imprint {

/// The shelf as thumbnails that can be searched, and the ways onto it and off it.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(Workspace& workspace);

private:
    void importBrush();
    void saveBrushFile();
    void exportImages();

    Workspace& m_workspace;
    BrushOutputs m_lastOutputs{.maps = {"height16", "mask", "normal"}};
};

} // namespace imprint
