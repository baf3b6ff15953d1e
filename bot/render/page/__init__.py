"""What the live table is sent: values in, typed views out. The page draws these, and knows no rule of its own."""
