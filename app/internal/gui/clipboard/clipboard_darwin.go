package clipboard

// #cgo CFLAGS: -x objective-c
// #cgo LDFLAGS: -framework AppKit
// #import <AppKit/AppKit.h>
//
// static int offers_text(void) {
// 	@autoreleasepool {
// 		NSArray *types = [[NSPasteboard generalPasteboard] types];
// 		return [types containsObject:NSPasteboardTypeString] && ![types containsObject:NSPasteboardTypeFileURL];
// 	}
// }
//
// // Files come first, since Finder also offers their names and icons. The process ends soon, so nothing is freed.
// static const void *contents(int *length) {
// 	NSPasteboard *board = [NSPasteboard generalPasteboard];
// 	NSArray *files = [board readObjectsForClasses:@[[NSURL class]] options:@{NSPasteboardURLReadingFileURLsOnlyKey: @YES}];
// 	NSData *data = [files count] > 0
// 		? [[[files valueForKey:@"path"] componentsJoinedByString:@"\n"] dataUsingEncoding:NSUTF8StringEncoding]
// 		: [board dataForType:NSPasteboardTypePNG];
// 	if (!data && [NSImage canInitWithPasteboard:board]) {
// 		NSData *tiff = [[[NSImage alloc] initWithPasteboard:board] TIFFRepresentation];
// 		data = [[NSBitmapImageRep imageRepWithData:tiff] representationUsingType:NSBitmapImageFileTypePNG properties:@{}];
// 	}
// 	*length = (int)[data length];
// 	return [[data retain] bytes];
// }
import "C"

// HasText does not count the name of a copied file.
func HasText() bool { return C.offers_text() != 0 }

// Read returns copied files, or else a picture as PNG.
func Read() []byte {
	var length C.int
	data := C.contents(&length)
	return C.GoBytes(data, length)
}
