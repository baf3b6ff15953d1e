"""Values to what people read: panels, pictures and exports. Nothing is fetched here. A door escapes all text."""
