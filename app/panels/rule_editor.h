#pragma once

#include "app/document/job_queue.h"
#include "app/panels/panel.h"
#include "app/tools/toolbox.h"

namespace imprint {

class ParamForm;
class RuleHistogram;

/// The selected layer's rule, one quantity at a time, over a histogram of the terrain.
class RuleEditor : public Panel {
    Q_OBJECT

public:
    RuleEditor(Document& document, Toolbox& toolbox);

private:
    const Rule& rule() const { return m_document.project().splat.layers[m_toolbox.paint().layer].rule; }
    void refresh();
    void survey();

    Document& m_document;
    Toolbox& m_toolbox;
    Quantity m_quantity = Quantity::Height;
    std::vector<QToolButton*> m_buttons; // by Quantity
    QWidget* m_limits;
    ParamForm* m_form;
    RuleHistogram* m_histogram;
    std::optional<std::tuple<TerrainPtr, Waters, Quantity, dvec3>> m_surveyed;
    std::optional<std::size_t> m_layer;
    JobQueue m_jobs;
};

} // namespace imprint
