// A window to drag one file or link out of, as from a file manager or a browser.
#include <gtk/gtk.h>

static void give(GtkWidget *widget, GdkDragContext *context, GtkSelectionData *data,
                 guint info, guint time, gpointer uri) {
  gtk_selection_data_set_uris(data, (gchar *[]){uri, NULL});
}

int main(int argc, char **argv) {
  gtk_init(&argc, &argv);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  gtk_window_set_title(GTK_WINDOW(window), "Drag source");
  gtk_drag_source_set(window, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(window);
  g_signal_connect(window, "drag-data-get", G_CALLBACK(give), g_file_get_uri(g_file_new_for_commandline_arg(argv[1])));
  gtk_widget_show_all(window);
  gtk_main();
}
