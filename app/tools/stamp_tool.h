#pragma once

#include "app/document/document.h"
#include "app/tools/tool.h"
#include "model/scenario/gait.h"
#include "model/scenario/mover.h"

namespace imprint {

/// Presses the project's brush along the pointer's path: a boot walks, a tire rolls, a disc is dragged.
class StampTool : public Tool {
public:
    using Sink = std::function<void(const std::vector<Contact>&)>;

    StampTool(const Document& document, const Mover& mover, Sink sink)
        : m_document(document), m_mover(mover), m_sink(std::move(sink))
    {
    }

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;
    Overlay cursor(const Pointer& pointer) const override;

private:
    const ToolShapePtr& shape() const;

    const Document& m_document;
    const Mover& m_mover;
    Sink m_sink;
    mutable BrushDesign m_design; // that m_shape was made from
    mutable ToolShapePtr m_shape;
};

} // namespace imprint
