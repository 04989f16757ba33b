#pragma once

#include "app/panels/panel.h"
#include "model/terrain/terrain.h"

namespace imprint {

class ParamForm;

/// The import options that apply to a source, with the parts of a mesh to tick.
class ImportForm : public Panel {
    Q_OBJECT

public:
    explicit ImportForm(std::function<void(const ImportOptions&)> edited);

    void setTerrain(const TerrainSource& source, const ImportOptions& options);

private:
    ImportOptions m_options;
    ParamForm* m_form;
    QListWidget* m_parts;
};

/// Its file, size and heights, and what the import assumed.
QString summaryOf(const Terrain& terrain);

} // namespace imprint
